define void @target(i8* %p) #0 {
  ret void
}

attributes #0 = { "branch-target-enforcement" }
