!0 = !DISubprogram(name: "main", flags: DIFlagPrototyped, spFlags: DISPFlagMainSubprogram)
