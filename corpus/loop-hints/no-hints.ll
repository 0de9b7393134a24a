!0 = !{!"llvm.loop.vectorize.width", i32 4}
!1 = !{!"option", !"llvm.vectorizer.width"}
