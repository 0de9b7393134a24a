define i32 @f(ptr %p, i32 %n) {
  %1 = atomicrmw uinc_wrap ptr %p, i32 %n seq_cst, align 4
  %2 = atomicrmw volatile udec_wrap ptr %p, i32 %1 syncscope("singlethread") release
  br label %3

3:                                                ; preds = %3, %0
  %4 = phi i32 [ %2, %0 ], [ %5, %3 ]
  %5 = atomicrmw usub_cond ptr %p, i32 %4 acquire, align 4, !note !0
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %3, label %7

7:                                                ; preds = %3
  ret i32 %5
}

!0 = !{}
