// The Portuguese for the questions about a pasted list, and for the guesses that it leaves.

export const SHEETS = {
  "Accept these answers": "Aceitar estas respostas",
  "Change how the list is read": "Mudar como a lista é lida",
  "Colour (a guess)": "Cor (um palpite)",
  "Dashed figures and colours are guesses. Tap one to correct it.":
    "Os números e as cores tracejados são palpites. Toque em um para corrigir.",
  "Or pick a saved list or workbook": "Ou escolha uma lista ou planilha salva",
  "Columns and other choices": "Colunas e outras escolhas",
  "The likely answers are chosen. Change any that is wrong.":
    "As respostas prováveis já estão escolhidas. Mude as que estiverem erradas.",
  "{name}, second game: played on": "{name}, segunda partida: jogada em",
  "{name}: played on": "{name}: jogada em",
  "{name}: {colour} is a guess": "{name}: {colour} é um palpite",
};
