@buffer = external global i8

define ptr @second() {
  ret ptr getelementptr (<vscale x 4 x i8>, ptr @buffer, i64 1)
}
