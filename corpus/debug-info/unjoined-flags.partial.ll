!0 = !DISubprogram(name: "main", isDefinition: false, flags: DIFlagPrototyped DIFlagMainSubprogram)
