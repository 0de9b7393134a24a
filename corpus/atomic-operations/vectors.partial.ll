define void @f(ptr %p, <2 x float> %x, <2 x i32> %n) {
  %a = atomicrmw elementwise fadd ptr %p, <2 x float> %x monotonic
  %b = atomicrmw add ptr %p, <2 x i32> %n monotonic
  %c = atomicrmw fmaximumnum ptr %p, <2 x float> %x monotonic
  ret void
}
