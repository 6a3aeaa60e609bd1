// The phrases of the year's record, in Brazilian Portuguese.

export const RECORD = {
  "An action is a die that was used.": "Uma ação é um dado que foi usado.",
  Actions: "Ações",
  Bites: "Mordidas",
  "Entered by": "Registrado por",
  "Improvements built": "Melhorias construídas",
  "In all": "No total",
  "In all they came {cards} cards early on average: luckier than {share} of years.":
    "No total, vieram em média {cards} cartas mais cedo: mais sorte que em {share} dos anos.",
  "In all they came {cards} cards late on average: luckier than {share} of years.":
    "No total, vieram em média {cards} cartas mais tarde: mais sorte que em {share} dos anos.",
  "In brackets, what so many rolls bring on average. Even luck is 50%.":
    "Entre parênteses, o que tantas rolagens trazem em média. A sorte média é 50%.",
  "In turns": "Nos turnos",
  "Later is luckier, and even luck is 50%. A turn in brackets only discarded one.":
    "Quanto mais tarde, mais sorte; a sorte média é 50%. Um turno entre parênteses só descartou uma.",
  "Luck with the Epidemics": "A sorte com as Epidemias",
  "Luck with the exposure die": "A sorte com o dado de exposição",
  "Luckier than": "Mais sorte que",
  "Not reviewed, so their mistakes are not counted: {games}.":
    "Sem análise, e por isso sem erros contados: {games}.",
  Print: "Imprimir",
  "Production units spent: {count}": "Unidades de produção gastas: {count}",
  "Review {count|it|them}": "Analisar {count|a partida|as partidas}",
  Seat: "Lugar",
  "Seat {number}": "Lugar {number}",
  "The coach cannot judge these games: {games}.":
    "O treinador não consegue avaliar estas partidas: {games}.",
  "The score's growth": "A evolução da pontuação",
  "The whole team": "A equipe toda",
  Unused: "Não usadas",
  "What was bought": "O que foi comprado",
  "Who did what": "Quem fez o quê",
};
