// The phrases about a game's date, in Brazilian Portuguese.

export const DATES = {
  "Change the date": "Mudar a data",
  "Give the date": "Informar a data",
  "Played on": "Data da partida",
  "That day has not come yet.": "Esse dia ainda não chegou.",
  "Check the year.": "Confira o ano.",
  "The later moves are decided again, and come out differently:":
    "As jogadas seguintes são decididas de novo, e o resultado muda:",
};
