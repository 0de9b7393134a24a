!named = !{!0}
!0 = !DIModule(scope: null, name: "Foundation", isysroot: "/sdk")
