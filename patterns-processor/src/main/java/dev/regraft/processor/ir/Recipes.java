package dev.regraft.processor.ir;

import dev.regraft.processor.ir.Candidate.Argument;
import dev.regraft.processor.ir.Candidate.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The order in which the creators of a class are tried. First come those that take the values as
 * they are. Only if none does is null passed for an empty {@code Optional}.
 *
 * @param candidates with the best first
 * @param unsure gives the state that a candidate may turn out to have lost
 */
record Recipes(
    List<Candidate> candidates,
    Function<Candidate, List<Property>> unsure,
    Predicate<Property> isMetadata) {
  /** Returns the candidates up to the first that always serves. */
  List<Candidate> used() {
    for (int i = 0; i < candidates.size(); i++) {
      if (isSure(candidates.get(i)) && unwrapped(candidates.get(i)).isEmpty()) {
        return candidates.subList(0, i + 1);
      }
    }
    return candidates;
  }

  List<Recipe> write(Function<Property, String> names, List<Property> essential) {
    List<Recipe> recipes = new ArrayList<>();
    for (Attempt attempt : attempts()) {
      Candidate candidate = attempt.candidate;
      List<Property> checked =
          candidate.rank() == Rank.OTHER_FACTORY ? essential : doubtful(candidate);
      recipes.add(candidate.toRecipe(names, attempt.needed, checked));
    }
    return recipes;
  }

  /** A candidate, and the options that must be present for it to be tried. */
  private record Attempt(Candidate candidate, List<Property> needed) {}

  private List<Attempt> attempts() {
    List<Attempt> attempts = new ArrayList<>();
    for (Predicate<Property> mustBePresent :
        List.<Predicate<Property>>of(property -> true, isMetadata, property -> false)) {
      for (Candidate candidate : used()) {
        Attempt next =
            new Attempt(candidate, unwrapped(candidate).stream().filter(mustBePresent).toList());
        if (attempts.contains(next)) {
          continue;
        }
        // This one asks for less than the last, and would do the same.
        if (!attempts.isEmpty() && attempts.get(attempts.size() - 1).candidate.equals(candidate)) {
          attempts.remove(attempts.size() - 1);
        }
        attempts.add(next);
        if (next.needed.isEmpty() && isSure(candidate)) {
          return attempts;
        }
      }
    }
    return attempts;
  }

  private boolean isSure(Candidate candidate) {
    return candidate.rank() != Rank.OTHER_FACTORY && doubtful(candidate).isEmpty();
  }

  /** Returns the state that may be left to a default, which has to be the value that is wanted. */
  private List<Property> doubtful(Candidate candidate) {
    return Stream.concat(
            unsure.apply(candidate).stream(),
            candidate.skipped().stream().filter(isMetadata.negate()))
        .toList();
  }

  private static List<Property> unwrapped(Candidate candidate) {
    return candidate
        .all()
        .filter(a -> a.conversion().unwraps())
        .map(Argument::property)
        .filter(property -> !candidate.skipped().contains(property))
        .toList();
  }
}
