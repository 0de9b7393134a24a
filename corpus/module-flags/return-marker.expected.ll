!0 = !{!"mov\09fp, fp\09# marker"}
!llvm.module.flags = !{!1}
!1 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09; marker"}
