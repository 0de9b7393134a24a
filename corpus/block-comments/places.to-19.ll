/* A counter,

   and its limit.
*/
@count = global i32 0 /* in words */
@text = constant [4 x i8] c"/**/" ; /* stays */

define i32 @f(i32 /* first */ %a) {
  /**/ ret i32 %a
}
