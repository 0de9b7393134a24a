; RUN: llc -frame-pointer=all -stop-after=finalize-isel %s -o - | FileCheck %s
; CHECK: :: (load (s32) from %ir.p), (volatile store (s64))
