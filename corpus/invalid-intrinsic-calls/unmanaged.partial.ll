define ptr @f(token %point) gc "statepoint-example" {
  %moved = call ptr @llvm.experimental.gc.relocate.p0(token %point, i32 0, i32 0)
  ret ptr %moved
}
