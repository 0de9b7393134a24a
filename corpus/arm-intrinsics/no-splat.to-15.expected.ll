define <2 x i32> @vsubhn_v2i32(<2 x i64> %a, <2 x i64> %b) {
  %r.sub = sub <2 x i64> %a, %b
  %r.lshr = lshr <2 x i64> %r.sub, <i64 32, i64 32>
  %r = trunc <2 x i64> %r.lshr to <2 x i32>
  ret <2 x i32> %r
}

