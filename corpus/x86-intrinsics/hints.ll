; What was said of a call goes to the instruction that does its work, as far as LLVM takes it there.
declare <4 x float> @llvm.x86.sse.loadu.ps(i8*)
declare <4 x i32> @llvm.x86.sse41.pmulld(<4 x i32>, <4 x i32>)
declare <4 x float> @llvm.x86.fma4.vfmsub.ps(<4 x float>, <4 x float>, <4 x float>)

define <4 x float> @f(i8* %p, <4 x i32> %i) {
  %v = tail call <4 x float> @llvm.x86.sse.loadu.ps(i8* %p) nounwind, !tbaa !1, !mine !0
  %m = tail call <4 x i32> @llvm.x86.sse41.pmulld(<4 x i32> %i, <4 x i32> %i), !tbaa !1, !mine !0
  %r = tail call nnan <4 x float> @llvm.x86.fma4.vfmsub.ps(<4 x float> noundef %v, <4 x float> %v, <4 x float> %v) nounwind, !mine !0
  ret <4 x float> %r
}

!0 = !{}
!1 = !{!2, !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
