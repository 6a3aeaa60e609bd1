// The phrases of the odds' advice, in Brazilian Portuguese.

export const ODDS = {
  "Plague to expect from setup and the first round: {plan}. With an even spread: {even}.":
    "Praga a esperar da preparação e da primeira rodada: {plan}. Com os cubos por igual: {even}.",
  "This starts from the best spread.": "Aqui já está a melhor distribuição.",
  "How to stock": "Como abastecer",
  "Cubes to place": "Cubos a colocar",
  "Cubes that are enough for {count} {count|turn|turns}":
    "Cubos que bastam por {count} {count|turno|turnos}",
  "No city needs any.": "Nenhuma cidade precisa de cubos.",
  "Nine times in ten, unless an Epidemic wipes them":
    "Nove vezes em dez, se uma Epidemia não os levar",
  Enough: "Bastam",
  Wiped: "Epidemia leva",
  Cubes: "Cubos",
  "{count} {count|cube|cubes}": "{count} {count|cubo|cubos}",
  "A City card": "Uma carta de Cidade",
  "One in the first round": "Uma na primeira rodada",
  "Cubes needed": "Cubos necessários",
  "As it is": "Como está",
  "One fewer": "Uma a menos",
  "One more": "Uma a mais",
  "Destroying {count} takes an Epidemic away.": "Destruir {count} tira uma Epidemia.",
  "Adding {count} brings another Epidemic.": "Acrescentar {count} traz mais uma Epidemia.",
  "An infection card": "Uma carta de infecção",
  "The change in the plague to expect by the end of the first round, and the cubes that all cities would then need.":
    "A mudança na praga a esperar até o fim da primeira rodada, e os cubos de que todas as cidades precisariam.",
  "What is a card worth destroying?": "Que carta vale a pena destruir?",
};
