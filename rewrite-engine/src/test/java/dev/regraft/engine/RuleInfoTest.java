package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class RuleInfoTest {
  private static final RuleInfo RULE = new RuleInfo("addZero", "demo.Algebra", "line 3", "x ~> x");

  @Test
  void aLocationChangesNoComponent() {
    RuleInfo located = RULE.at("Old.java", 1).at("Algebra.java", 12);
    assertThat(located.place()).isEqualTo("line 3");
    assertThat(located.location()).isEqualTo("Algebra.java:12");
    assertThat(located.toString()).isEqualTo("addZero at demo.Algebra.rules(Algebra.java:12)");
    assertThat(located).isEqualTo(RULE);
    assertThat(located.hashCode()).isEqualTo(RULE.hashCode());
    assertThat(RULE.location()).isEmpty();
  }

  /** The comparison of APIs does not see this break, since the old constructor could stay. */
  @Test
  void recordPatternsKeepTheirFourParts() {
    assertThat(Arrays.stream(RuleInfo.class.getRecordComponents()).map(RecordComponent::getName))
        .containsExactly("name", "ruleSet", "place", "text")
        .inOrder();
  }
}
