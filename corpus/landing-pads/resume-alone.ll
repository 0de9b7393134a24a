define void @rethrow({ i8*, i32 } %e) {
  resume { i8*, i32 } %e
}
