; What was said of a call goes to the instruction that does its work, as far as LLVM takes it there.

define <4 x float> @f(ptr %p, <4 x i32> %i) {
  %v = load <4 x float>, ptr %p, align 1, !tbaa !1, !mine !0
  %m = mul <4 x i32> %i, %i, !mine !0
  %r.fneg = fneg <4 x float> %v
  %r = tail call nnan <4 x float> @llvm.fma.v4f32(<4 x float> noundef %v, <4 x float> %v, <4 x float> %r.fneg) nounwind, !mine !0
  ret <4 x float> %r
}

!0 = !{}
!1 = !{!2, !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)
