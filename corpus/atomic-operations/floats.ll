define float @f(ptr %p, float %x) {
  %kept = atomicrmw fmaximum ptr %p, float %x monotonic, align 4
  %old = atomicrmw fminimumnum ptr %p, float %kept monotonic, align 4
  ret float %old
}
