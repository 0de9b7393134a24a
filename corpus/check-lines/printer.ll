; RUN: opt -S %s | FileCheck %s
%pair = type { i8, i8 }

; CHECK: define void @unnamed(i8 signext, %pair*, i8 %named, { i8, i8 }, ...)
; CHECK-NOT: define void @unnamed({{.*}}, i16)
; CHECK: ; <label>:4:
; CHECK-NEXT: alloca i8{{$}}
; CHECK-NEXT: alloca i8, addrspace(1)
; CHECK-NEXT: store i8 %0, i8* %slot, !nontemporal
; CHECK-NEXT: atomicrmw add i8* %slot, i8 1 seq_cst{{$}}
; CHECK-NEXT: load i8, i8* {{.*}}, !nontemporal
define void @unnamed(i8 signext, %pair*, i8 %named, { i8, i8 }, ...) {
  br label %4
4:
  %slot = alloca i8
  %far = alloca i8, addrspace(1)
  store i8 %0, i8* %slot, !nontemporal !0
  %old = atomicrmw add i8* %slot, i8 1 seq_cst
  %new = load i8, i8* %slot, !nontemporal !0
  ret void
}

; CHECK: shufflevector <vscale x 4 x float> %v, <vscale x 4 x float> shufflevector (<vscale x 4 x float> insertelement (<vscale x 4 x float> undef, float 2.000000e+00, i64 0), <vscale x 4 x float> undef, <vscale x 4 x i32> zeroinitializer), <vscale x 4 x i32> undef
define <vscale x 4 x float> @splat(<vscale x 4 x float> %v) {
  %r = shufflevector <vscale x 4 x float> %v, <vscale x 4 x float> shufflevector (<vscale x 4 x float> insertelement (<vscale x 4 x float> undef, float 2.0, i64 0), <vscale x 4 x float> undef, <vscale x 4 x i32> zeroinitializer), <vscale x 4 x i32> undef
  ret <vscale x 4 x float> %r
}

; CHECK: declare void @declared(i8, i8*)
declare void @declared(i8, i8*)

!0 = !{i32 1}
