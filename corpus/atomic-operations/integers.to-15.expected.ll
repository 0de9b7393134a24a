define i32 @f(ptr %p, i32 %n) {
  br label %rmw.try
rmw.try:
  %1 = load atomic i32, ptr %p monotonic, align 4
  %rmw.test = icmp ult i32 %1, %n
  %rmw.step = add i32 %1, 1
  %rmw.new = select i1 %rmw.test, i32 %rmw.step, i32 0
  %rmw.pair = cmpxchg ptr %p, i32 %1, i32 %rmw.new seq_cst monotonic, align 4
  %rmw.stored = extractvalue { i32, i1 } %rmw.pair, 1
  br i1 %rmw.stored, label %rmw.done, label %rmw.try
rmw.done:
  br label %rmw.try1
rmw.try1:
  %2 = load atomic volatile i32, ptr %p syncscope("singlethread") monotonic, align 4
  %rmw.step1 = sub i32 %2, 1
  %rmw.test1 = icmp ult i32 %rmw.step1, %1
  %rmw.new1 = select i1 %rmw.test1, i32 %rmw.step1, i32 %1
  %rmw.pair1 = cmpxchg volatile ptr %p, i32 %2, i32 %rmw.new1 syncscope("singlethread") release monotonic, align 4
  %rmw.stored1 = extractvalue { i32, i1 } %rmw.pair1, 1
  br i1 %rmw.stored1, label %rmw.done1, label %rmw.try1
rmw.done1:
  br label %3

3:                                                ; preds = %rmw.done2, %rmw.done1
  %4 = phi i32 [ %2, %rmw.done1 ], [ %5, %rmw.done2 ]
  br label %rmw.try2
rmw.try2:
  %5 = load atomic i32, ptr %p monotonic, align 4
  %rmw.test2 = icmp uge i32 %5, %4
  %rmw.step2 = sub i32 %5, %4
  %rmw.new2 = select i1 %rmw.test2, i32 %rmw.step2, i32 %5
  %rmw.pair2 = cmpxchg ptr %p, i32 %5, i32 %rmw.new2 acquire monotonic, align 4, !note !0
  %rmw.stored2 = extractvalue { i32, i1 } %rmw.pair2, 1
  br i1 %rmw.stored2, label %rmw.done2, label %rmw.try2
rmw.done2:
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %3, label %7

7:                                                ; preds = %rmw.done2
  ret i32 %5
}

!0 = !{}
