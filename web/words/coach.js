// The coach's phrases in Brazilian Portuguese, by their English.

export const COACH = {
  "A bot makes each side's moves from where they part, then plays on with new cards.":
    "Um bot faz as jogadas de cada lado a partir de onde eles se separam, e segue com cartas novas.",
  "A bot would win about {chance} of its games from here.":
    "Um bot venceria cerca de {chance} das partidas a partir daqui.",
  "A bot would win about {chance} of its next games from here.":
    "A partir daqui, um bot venceria a próxima partida em cerca de {chance} das vezes.",
  "Ask for a hint": "Pedir uma dica",
  "Campaigns played so far: {count}": "Campanhas jogadas até agora: {count}",
  Forecast: "Previsão",
  "From {least} to {most}, and half the time from {lower} to {upper}.":
    "De {least} a {most}, e em metade das vezes de {lower} a {upper}.",
  "Population at the end": "População no fim",
  "The box holds half of the campaigns. The bar under it is where their true average lies, 19 times in 20. Nothing sealed is shown.":
    "A caixa contém metade das campanhas. A barra abaixo dela é onde fica a média verdadeira, 19 vezes em 20. Nada lacrado é mostrado.",
  "This is what would have happened had a bot played on, with new cards each time.":
    "Isto é o que teria acontecido se um bot tivesse continuado, com cartas novas a cada vez.",
  "Try a what-if": "Experimentar um “e se”",
  "{mean} on average ({low} to {high})": "{mean} em média ({low} a {high})",
  "“{name}” really is better.": "“{name}” é mesmo melhor.",
  "Bad luck": "Azar",
  Chance: "Chance",
  "Counted exactly": "Contado com exatidão",
  "Either makes a branch with the same cards. This timeline stays as it is.":
    "As duas opções criam uma ramificação com as mesmas cartas. Esta linha do tempo fica como está.",
  "Every chance here is a bot's, knowing only what you knew. Yours may differ.":
    "Toda chance aqui é a de um bot que sabe só o que vocês sabiam. A de vocês pode ser outra.",
  "Games played so far: {count}": "Partidas jogadas até agora: {count}",
  "Good luck": "Sorte",
  Hint: "Dica",
  "Let the bot play": "Deixar o bot jogar",
  Mistake: "Erro",
  Mistakes: "Erros",
  "No one moment decided this game.": "Nenhum momento sozinho decidiu esta partida.",
  "Other mistakes: {count}": "Outros erros: {count}",
  "Play on from here": "Jogar a partir daqui",
  "Play on from the better move": "Seguir a partir da jogada melhor",
  "Play this move": "Fazer esta jogada",
  "Review this game": "Analisar esta partida",
  "Review: what lost it?": "Análise: por que a derrota?",
  "Review: {game}": "Análise: {game}",
  "Still waiting. Other jobs may be ahead, or the server may have no worker.":
    "Ainda esperando. Pode haver outras tarefas na frente, ou o servidor pode estar sem worker.",
  "Take over": "Assumir o jogo",
  "The better move:": "A jogada melhor:",
  "The board then": "O tabuleiro naquele momento",
  "The bot plays this branch": "O bot joga esta ramificação",
  "The chance of winning": "A chance de vencer",
  "The coach has no move to suggest here.": "O treinador não tem jogada a sugerir aqui.",
  "The coach is going over the game…": "O treinador está revendo a partida…",
  "The points are rough. They come from a bot's years of Poste Restante, and your table may get more or less from each. The best set for your units comes first.":
    "Os pontos são aproximados. Vêm dos anos que um bot jogou de Posta-Restante, e a sua mesa pode tirar mais ou menos de cada compra. O melhor conjunto para as suas unidades vem primeiro.",
  "The setup": "A preparação",
  "The whole line:": "A sequência toda:",
  "They made the same choices for as long as they met the same cards.":
    "As escolhas foram as mesmas enquanto as cartas foram as mesmas.",
  "Turn by turn": "Turno a turno",
  "Watch the bot": "Ver o bot jogar",
  "What came": "O que veio",
  "What mattered most": "O que mais pesou",
  When: "Quando",
  "Which is better?": "Qual é melhor?",
  "won {won} (between {low} and {high})": "venceu {won} (entre {low} e {high})",
  "{count} {count|point|points}": "{count} {count|ponto|pontos}",
  "{games} games each could not tell them apart.":
    "{games} partidas de cada lado não bastaram para distingui-los.",
  "{points} points": "{points} pontos",
  "“{name}” really is better, over {games} games each.":
    "“{name}” é mesmo melhor, em {games} partidas de cada lado.",
  "Its moves:": "As jogadas:",
  "The bot's own moves.": "As jogadas do próprio bot.",
  "{title}, entry {position}": "{title}, entrada {position}",
  Cancel: "Cancelar",
  OK: "OK",
};
