target triple = "aarch64-unknown-linux-gnu"

declare void @work()

define void @by_flags() {
  call void @work()
  ret void
}

define void @exempt() #0 {
  call void @work()
  ret void
}

define void @own_scope() "branch-target-enforcement"="true" "sign-return-address"="all" {
  ret void
}

define void @own_key() "sign-return-address-key"="A_KEY" {
  call void @work()
  ret void
}

attributes #0 = { nounwind "branch-target-enforcement"="false" "sign-return-address"="none" }

!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 1, !"branch-target-enforcement", i32 1}
!1 = !{i32 1, !"sign-return-address", i32 1}
!2 = !{i32 1, !"sign-return-address-all", i32 0}
!3 = !{i32 1, !"sign-return-address-with-bkey", i32 1}
