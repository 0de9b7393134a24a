!clang.arc.retainAutoreleasedReturnValueMarker = !{!0}
!0 = !{!"mov\09fp, fp\09# marker"}
