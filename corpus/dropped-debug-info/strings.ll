define void @f() {
  ret void, !dbg !0
}

!0 = !MDLocation(line: 2, column: 1, scope: !1)
!1 = !{!"0x2e\00f"}
