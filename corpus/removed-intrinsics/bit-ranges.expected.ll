
define i16 @backward(i16 %x) {
  %bits.call = call i16 @llvm.bitreverse.i16(i16 %x)
  %bits.shl = shl i16 %bits.call, 4
  %bits = lshr i16 %bits.shl, 12
  ret i16 %bits
}

define i16 @forward(i16 %x, i8 %new) {
  %set.zext = zext i8 %new to i16
  %set.lshr = lshr i16 %x, 4
  %set.xor = xor i16 %set.lshr, %set.zext
  %set.shl = shl i16 %set.xor, 12
  %set.lshr1 = lshr i16 %set.shl, 8
  %set = xor i16 %x, %set.lshr1
  ret i16 %set
}

define i16 @either(i16 %x, i8 %new, i32 %first, i32 %last) {
  %set.icmp = icmp ugt i32 %first, %last
  %set.trunc = trunc i32 %first to i16
  %set.trunc1 = trunc i32 %last to i16
  %set.sub = sub i16 15, %set.trunc
  %set.sub1 = sub i16 15, %set.trunc1
  %set.select = select i1 %set.icmp, i16 %set.sub, i16 %set.trunc
  %set.select1 = select i1 %set.icmp, i16 %set.trunc1, i16 %set.sub1
  %set.zext = zext i8 %new to i16
  %set.call = call i16 @llvm.bitreverse.i16(i16 %x)
  %set.select2 = select i1 %set.icmp, i16 %set.call, i16 %x
  %set.lshr = lshr i16 %set.select2, %set.select
  %set.xor = xor i16 %set.lshr, %set.zext
  %set.add = add i16 %set.select1, %set.select
  %set.shl = shl i16 %set.xor, %set.add
  %set.lshr1 = lshr i16 %set.shl, %set.select1
  %set.xor1 = xor i16 %set.select2, %set.lshr1
  %set.call1 = call i16 @llvm.bitreverse.i16(i16 %set.xor1)
  %set = select i1 %set.icmp, i16 %set.call1, i16 %set.xor1
  ret i16 %set
}
declare i16 @llvm.bitreverse.i16(i16)
