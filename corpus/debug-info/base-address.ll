!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.c", directory: ""), debugBaseAddress: true)
