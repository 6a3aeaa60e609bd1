pocket =
    .not-downloaded = Esta parte do Playledger ainda não está neste aparelho. Conecte-se à internet e tente de novo.
