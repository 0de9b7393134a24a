declare void @f() "target-features"="+d16,+dsp,+fp-only-sp,+vfp4"
