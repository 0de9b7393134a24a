define void @elsewhere() nounwind {
}
