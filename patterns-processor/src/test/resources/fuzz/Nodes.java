package failing;

import failing.Expr.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Every small node over the values that random patterns mention, and one more of each kind. */
public final class Nodes implements Supplier<List<Expr>> {
  @Override
  public List<Expr> get() {
    List<Expr> few = List.of(new Const(0), new Const(1), new Const(2), new Var("v"));
    List<Expr> small = new ArrayList<>(few);
    small.addAll(List.of(new Bool(true), new Bool(false), new Boxed(1), new Boxed(1L), new Boxed("s")));
    small.addAll(List.of(new Ret(null), new Max(List.of())));
    small.addAll(unary(few));
    small.addAll(binary(few.subList(0, 2), few.subList(1, 4)));
    small.addAll(lists(few.subList(0, 2), 2));
    List<Expr> terms = new ArrayList<>(few);
    terms.addAll(List.of(new Neg(few.get(0)), new Neg(few.get(3)), new Bool(true)));

    List<Expr> all = new ArrayList<>(small);
    all.addAll(unary(small));
    all.addAll(lists(terms, 4));
    all.addAll(binary(terms, terms));
    small.forEach(a -> small.forEach(b -> all.add(new Add(a, b))));
    for (Expr list : lists(terms, 4)) {
      List<Expr> operands = ((Max) list).operands();
      operands.stream().reduce(Add::new).ifPresent(all::add);
      operands.stream().reduce((a, b) -> new Add(b, a)).ifPresent(all::add);
    }
    return all;
  }

  private static List<Expr> unary(List<Expr> operands) {
    List<Expr> all = new ArrayList<>();
    for (Expr x : operands) {
      all.addAll(List.of(new Neg(x), new Ret(x), new Load(x, Optional.empty())));
      for (Width width : Width.values()) {
        all.addAll(List.of(new Cast(x, width), new Typed(x, width, 1), new Typed(x, width, 2)));
      }
    }
    return all;
  }

  private static List<Expr> binary(List<Expr> lefts, List<Expr> rights) {
    List<Expr> all = new ArrayList<>();
    for (Expr a : lefts) {
      for (Expr b : rights) {
        all.addAll(List.of(new Add(a, b), new Mul(a, b), new Div(a, b), new Load(a, Optional.of(b))));
        all.addAll(List.of(new Compare(Test.LT, a, b), new Compare(Test.EQ, a, b)));
      }
    }
    return all;
  }

  private static List<Expr> lists(List<Expr> items, int longest) {
    List<Expr> all = new ArrayList<>(List.of(new Max(List.of())));
    for (int i = 0; ((Max) all.get(i)).operands().size() < longest; i++) {
      for (Expr item : items) {
        List<Expr> longer = new ArrayList<>(((Max) all.get(i)).operands());
        longer.add(item);
        all.add(new Max(longer));
      }
    }
    return all;
  }
}
