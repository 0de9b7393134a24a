%pair = type { i8*, float }

define %pair @make(i8* %p) {
  ret i8* %p, float 1.0 ; both
}

define float @second() {
  %both = call %pair @make(i8* null)
  %f = getresult %pair %both, 1
  ret float %f
}
