target datalayout = "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-a:8:16-n32:64"
target triple = "s390x-unknown-linux-gnu"
%lanes = type { i32, <4 x i32>, i32 }
@g = global %lanes { i32 1, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 2 }
@last = global ptr getelementptr (%lanes, ptr @g, i64 0, i32 2)

define <2 x ptr> @fields(<2 x ptr> %p) {
  %slot = alloca <4 x i32>
  %v = load <4 x i32>, ptr %slot
  %all = getelementptr %lanes, <2 x ptr> %p, i64 0, <2 x i32> <i32 1, i32 1>, i32 3
  ret <2 x ptr> %all
}
