declare <8 x i16> @llvm.wasm.sub.sat.signed.v8i16(<8 x i16>, <8 x i16>)

define void @f(<8 x i16> %a) {
  %r0 = call <8 x i16> @llvm.wasm.sub.sat.signed.v8i16(<8 x i16> %a, <8 x i16> %a)
  ret void
}
