@count = thread_local global i32 0

define i8 @orders(i32 %a, i32 %b, <2 x i64> %c, ptr %out) {
  %icmp = icmp sgt i32 %a, %b
  %zext = zext i1 %icmp to i8
  %icmp1 = icmp slt i32 %a, %b
  %zext1 = zext i1 %icmp1 to i8
  %1 = sub i8 %zext, %zext1
  %lanes.icmp = icmp ugt <2 x i64> %c, zeroinitializer
  %lanes.zext = zext <2 x i1> %lanes.icmp to <2 x i32>
  %lanes.icmp1 = icmp ult <2 x i64> %c, zeroinitializer
  %lanes.zext1 = zext <2 x i1> %lanes.icmp1 to <2 x i32>
  %lanes = sub <2 x i32> %lanes.zext, %lanes.zext1
  %2 = bitcast ptr @count to ptr
  store <2 x i32> %lanes, ptr %2
  %checks = bitcast i1 true to i1
  %bits = call i32 @llvm.x86.bmi.pdep.32(i32 %a, i32 %b)
  ret i8 %1
}

define <4 x i8> @lanes(<4 x i8> %a, <4 x i1> %on) {
  %quotient.select = select <4 x i1> %on, <4 x i8> %a, <4 x i8> <i8 1, i8 1, i8 1, i8 1>
  %quotient = udiv <4 x i8> %a, %quotient.select
  %halves.shufflevector = shufflevector <4 x i8> %quotient, <4 x i8> poison, <2 x i32> <i32 0, i32 2>
  %halves.shufflevector1 = shufflevector <4 x i8> %quotient, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  %halves.insertvalue = insertvalue { <2 x i8>, <2 x i8> } poison, <2 x i8> %halves.shufflevector, 0
  %halves = insertvalue { <2 x i8>, <2 x i8> } %halves.insertvalue, <2 x i8> %halves.shufflevector1, 1
  %odd = extractvalue { <2 x i8>, <2 x i8> } %halves, 1
  %twice = shufflevector <2 x i8> %odd, <2 x i8> %odd, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i8> %twice
}

declare i32 @llvm.x86.bmi.pdep.32(i32, i32)
