// The phrases of the rulebook, the tips and a game's end, in Brazilian Portuguese.

export const LEARNING = {
  "A crossroads": "Uma encruzilhada",
  "Changed for good": "O que mudou para sempre",
  Defeat: "Derrota",
  "Got it": "Entendi",
  "How it came to that": "Como se chegou a isso",
  "No more tips": "Chega de dicas",
  Rule: "Regra",
  "The rules": "As regras",
  Tip: "Dica",
  "Tips in a first game": "Dicas na primeira partida",
  Victory: "Vitória",
  "What it adds": "O que traz de novo",
  Back: "Voltar",
};
