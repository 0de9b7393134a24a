; RUN: opt -S %s | FileCheck %s
%pair = type { i8, i8 }

; CHECK: define void @unnamed(i8 signext %0, ptr %1, i8 %named, { i8, i8 } %2, ...)
; CHECK-NOT: define void @unnamed({{.*}}, i16 %{{[0-9]+}})
; CHECK: 4:
; CHECK-NEXT: alloca i8, align {{[0-9]+}}{{$}}
; CHECK-NEXT: alloca i8, align {{[0-9]+}}, addrspace(1)
; CHECK-NEXT: store i8 %0, ptr %slot, align {{[0-9]+}}, !nontemporal
; CHECK-NEXT: atomicrmw add ptr %slot, i8 1 seq_cst, align {{[0-9]+}}{{$}}
; CHECK-NEXT: load i8, ptr {{.*}}, !nontemporal
define void @unnamed(i8 signext, ptr, i8 %named, { i8, i8 }, ...) {
  br label %4
4:
  %slot = alloca i8
  %far = alloca i8, addrspace(1)
  store i8 %0, ptr %slot, !nontemporal !0
  %old = atomicrmw add ptr %slot, i8 1 seq_cst
  %new = load i8, ptr %slot, !nontemporal !0
  ret void
}

; CHECK: shufflevector <vscale x 4 x float> %v, <vscale x 4 x float> splat (float 2.000000e+00), <vscale x 4 x i32> poison
define <vscale x 4 x float> @splat(<vscale x 4 x float> %v) {
  %r = shufflevector <vscale x 4 x float> %v, <vscale x 4 x float> shufflevector (<vscale x 4 x float> insertelement (<vscale x 4 x float> undef, float 2.0, i64 0), <vscale x 4 x float> undef, <vscale x 4 x i32> zeroinitializer), <vscale x 4 x i32> undef
  ret <vscale x 4 x float> %r
}

; CHECK: declare void @declared(i8, ptr)
declare void @declared(i8, ptr)

!0 = !{i32 1}
