// The phrases of carries and what-ifs, in Brazilian Portuguese.

export const WHAT_IF = {
  "A new choice got its first option, after: {text}":
    "Uma escolha nova ficou com a primeira opção, depois de: {text}",
  "A new timeline gives {name} the other result. This one stays as it is.":
    "Uma nova linha do tempo dá o outro resultado a {name}. Esta fica como está.",
  "A new timeline goes back to the updates after {name}. Spend the units, then tap “Carry the rest of the year”.":
    "Uma nova linha do tempo volta às atualizações depois de {name}. Gaste as unidades e toque em “Trazer o resto do ano”.",
  "Allow spoilers: it may open what we never opened":
    "Permitir spoilers: ela pode abrir o que nunca abrimos",
  Carry: "Trazer",
  "Carry the rest of the year": "Trazer o resto do ano",
  Ending: "Final",
  "Find out": "Descobrir",
  "Games lost": "Derrotas",
  "Games won": "Vitórias",
  "Go back there": "Voltar para lá",
  "Had everything else gone as it did.": "Se todo o resto tivesse sido como foi.",
  "Had we lost {name}": "Se tivéssemos perdido {name}",
  "Had we won {name}": "Se tivéssemos vencido {name}",
  "If a later game no longer fits": "Se uma partida seguinte não couber mais",
  "In all": "No total",
  "It also plays any missing game.": "Ele também joga as partidas que faltarem.",
  "Keep its result": "Manter o resultado",
  "kept by its result": "mantida pelo resultado",
  "Left out, in whole or in part": "Ficou de fora, no todo ou em parte",
  "needs something that is still sealed": "precisa de algo que ainda está lacrado",
  "never played: play it, then carry on": "nunca jogada: jogue-a e traga o resto depois",
  "not needed, but its discoveries stay": "desnecessária, mas as descobertas dela ficam",
  "Other purchases after {name}": "Outras compras depois de {name}",
  "played by the bot": "jogada pelo bot",
  "repeated move for move": "repetida jogada a jogada",
  Score: "Pontuação",
  "Stop there": "Parar ali",
  "stopped where it no longer fits": "parada onde deixa de caber",
  "The games": "As partidas",
  "The games that followed on “{name}” come here. One undo takes them back.":
    "As partidas que vieram depois em “{name}” vêm para cá. Basta desfazer uma vez para voltar atrás.",
  "The rest cannot be previewed: it depends on something nobody has seen.":
    "Não há prévia do resto: ele depende de algo que ninguém viu.",
  "What became of the year": "O que foi feito do ano",
  "What if we had bought something else?": "E se tivéssemos comprado outra coisa?",
  "What if we had lost?": "E se tivéssemos perdido?",
  "What if we had won?": "E se tivéssemos vencido?",
  "With all that it changed for good, had everything else gone as it did.":
    "Com tudo o que ela mudou para sempre, se todo o resto tivesse sido como foi.",
  "You play on from the last move that fits.": "Vocês seguem da última jogada que couber.",
};
