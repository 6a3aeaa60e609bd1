// The phrases of imports, merges and the edition that runs on a device, in Brazilian Portuguese.

export const COPIES = {
  "“{into}” goes on, with {count} new {count|entry|entries}.":
    "“{into}” continua, com {count} {count|entrada nova|entradas novas}.",
  "“{into}” is a new timeline.": "“{into}” é uma nova linha do tempo.",
  "Both copies played on in “{name}”. It stays as it is here, and the other copy's moves are on the timeline “{into}”.":
    "As duas cópias continuaram em “{name}”. Aqui ela fica como está, e as jogadas da outra cópia ficam na linha do tempo “{into}”.",
  "It holds nothing new.": "Não há nada de novo.",
  "Merge it into “{name}”": "Mesclar em “{name}”",
  "What is missing here is added. Nothing is lost, and every link still works.":
    "O que falta aqui é acrescentado. Nada se perde, e todos os links continuam valendo.",
  "Import it as a second campaign": "Importar como uma segunda campanha",
  "This campaign is already here": "Esta campanha já está aqui",
  Merge: "Mesclar",
  "Merge another copy": "Mesclar outra cópia",
  "Starting…": "Iniciando…",
  "Downloading Playledger. After this it works with no network.":
    "Baixando o Playledger. Depois disso, ele funciona sem rede.",
  "This needs an address that begins with https, and a window that is not private.":
    "É preciso um endereço que comece com https, e uma janela que não seja anônima.",
  "Playledger could not be downloaded. Check the connection, and try again.":
    "Não foi possível baixar o Playledger. Confira a conexão e tente de novo.",
  "Playledger is open in another tab or window. Only one can use your campaigns at a time.":
    "O Playledger está aberto em outra aba ou janela. Só uma pode usar as suas campanhas de cada vez.",
  "Use it here": "Usar aqui",
  "This device has no room left, so that was not saved. Free some space, or export a campaign and delete it here.":
    "Este aparelho está sem espaço, então isso não foi salvo. Libere espaço, ou exporte uma campanha e exclua-a daqui.",
  "This browser does not let Playledger store anything, so nothing can be saved. Allow this site's data, or leave the private window.":
    "Este navegador não deixa o Playledger guardar dados, então nada pode ser salvo. Permita os dados deste site, ou saia da janela anônima.",
  "Playledger has stopped. Your campaigns are still on this device, and a server can open their file.":
    "O Playledger parou. As suas campanhas continuam neste aparelho, e um servidor pode abrir o arquivo delas.",
  "Save the database": "Salvar o banco de dados",
  "The last copy was made on {when}.": "A última cópia foi feita em {when}.",
  "No copy has been made yet.": "Ainda não foi feita nenhuma cópia.",
  "Save or share its file": "Salvar ou compartilhar o arquivo",
  "This campaign is kept only on this device.": "Esta campanha fica guardada só neste aparelho.",
  "On this device": "Neste aparelho",
  "The browser has promised to keep this site's data, but a device can be lost.":
    "O navegador prometeu guardar os dados deste site, mas um aparelho pode se perder.",
  "A browser may delete a site's data when it needs the room, or after some days unused.":
    "Um navegador pode apagar os dados de um site quando precisa de espaço, ou após alguns dias sem uso.",
  "First add Playledger to your Home Screen": "Antes, adicione o Playledger à Tela de Início",
  "Tap Share, then “Add to Home Screen”, and open it from there. Safari deletes a tab's campaigns after a week unused, and the Home Screen's app cannot see those that you start here.":
    "Toque em Compartilhar, depois em “Adicionar à Tela de Início”, e abra por lá. O Safari apaga as campanhas de uma aba após uma semana sem uso, e o app da Tela de Início não vê as que você começar aqui.",
  "Your campaigns are kept on this device.": "As suas campanhas ficam neste aparelho.",
  "Get one from a server": "Buscar uma em um servidor",
  "That is not a link to a campaign. It begins with http and has “#token=” in it.":
    "Isso não é um link de campanha. Ele começa com http e contém “#token=”.",
  "The server cannot be reached from here. It must be started with “--origin {origin}”, and an iPhone needs it to have https. A file works everywhere: export the campaign on one side, and import it on the other.":
    "Não dá para alcançar o servidor daqui. Ele precisa ser iniciado com “--origin {origin}”, e um iPhone exige que ele tenha https. Um arquivo funciona sempre: exporte a campanha de um lado e importe do outro.",
  "This takes an owner's link, and that is not one.": "É preciso o link de um dono, e esse não é.",
  "The phone": "O celular",
  "What the server got": "O que o servidor recebeu",
  "What this device got": "O que este aparelho recebeu",
  "Your moves are on the timeline “{into}”.": "As suas jogadas estão na linha do tempo “{into}”.",
  "Both copies were played on. This device now has the server's, and its own is archived. Compare the timelines, and adopt the one that you want.":
    "As duas cópias continuaram. Este aparelho agora tem a do servidor, e a dele foi arquivada. Compare as linhas do tempo e adote a que quiser.",
  "The server did not have this campaign, and now does.":
    "O servidor não tinha esta campanha, e agora tem.",
  "The campaign is now on this device too.": "A campanha agora também está neste aparelho.",
  Synced: "Sincronizado",
  "An owner's link, from the server": "O link de um dono, vindo do servidor",
  Sync: "Sincronizar",
  "Each copy gets what the other has, and nothing is lost. A campaign that the server has never had takes the host's link.":
    "Cada cópia recebe o que a outra tem, e nada se perde. Uma campanha que o servidor nunca teve exige o link do anfitrião.",
  "Get it": "Buscar",
  "That server has no campaigns.": "Esse servidor não tem campanhas.",
};
