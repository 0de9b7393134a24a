declare void @f() "target-features"="+dsp,+vfp4,-fp64,-d32"
