@3 = global target("spirv.Event") zeroinitializer
declare void @reads() memory(read)
declare void @keeps(ptr captures(none))

define i64 @flag(i32 %n) {
  %wide = zext nneg i32 %n to i64
  ret i64 %wide
}

define void @gap(i32 %4) {
  ret void
}

define void @undeclared() {
  call void @llvm.trap()
  ret void
}

define void @record(i32 %x) {
    #dbg_value(i32 %x, !1, !DIExpression(), !0)
  ret void
}

!0 = !DILocation(line: 1, scope: !1, atomGroup: 1)
!1 = distinct !DISubprogram(name: "record")
