declare void @all() denormal_fpenv(preservesign)
declare void @float() denormal_fpenv(float: positivezero|ieee)
declare void @both() denormal_fpenv(dynamic, float: ieee)
