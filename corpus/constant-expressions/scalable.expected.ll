@buffer = external global i8

define ptr @second() {
  %ce = getelementptr <vscale x 4 x i8>, ptr @buffer, i64 1
  ret ptr %ce
}
