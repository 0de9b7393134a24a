%pair = type { ptr, float }

define %pair @make(ptr %p) {
  %results = insertvalue %pair undef, ptr %p, 0
  %results1 = insertvalue %pair %results, float 1.0, 1
  ret %pair %results1 ; both
}

define float @second() {
  %both = call %pair @make(ptr null)
  %f = extractvalue %pair %both, 1
  ret float %f
}
