declare float @llvm.experimental.constrained.ceil.f32(float, metadata, metadata)
declare float @llvm.experimental.constrained.rint.f32(float, metadata, metadata)

define void @f(float %a) {
  %r0 = call float @llvm.experimental.constrained.ceil.f32(float %a, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %r1 = call float @llvm.experimental.constrained.rint.f32(float %a, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret void
}
