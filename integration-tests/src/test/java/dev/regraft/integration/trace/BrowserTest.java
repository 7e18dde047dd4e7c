package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.trace.HtmlTrace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Uses the page as a person does. Run it with {@code -Pbrowser}. */
@EnabledIfSystemProperty(named = "regraft.browser", matches = "true")
class BrowserTest {
  private static Path folder;
  private static Chromium browser;

  @BeforeAll
  static void start() throws Exception {
    // The pages and the screenshot stay in the build folder, to be looked at after a failure.
    folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "browser");
    browser = new Chromium(folder.toAbsolutePath());
    browser.connect(folder);
  }

  @AfterAll
  static void stop() throws Exception {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void thePageRaisedNoErrorAndAskedForNothing() {
    assertThat(events("Runtime.exceptionThrown")).isEmpty();
    assertThat(events("Log.entryAdded")).isEmpty();
    assertThat(events("Network.requestWillBeSent\"")).hasSize(1);
  }

  private static List<String> events(String method) {
    return browser.events.stream().filter(event -> event.contains(method)).toList();
  }

  private static void open(HtmlTrace<Term> trace) throws Exception {
    Path page = Files.createTempFile(folder, "trace", ".html").toAbsolutePath();
    trace.write(page);
    browser.open(page);
  }

  /** Returns the text of each visible element that a selector finds. */
  private static List<String> texts(String selector) throws Exception {
    return browser
        .evaluate(
            "[...document.querySelectorAll(`%s`)].filter(e => e.getClientRects().length)"
                    .formatted(selector)
                + ".map(e => e.textContent).join(String.fromCharCode(10))")
        .lines()
        .toList();
  }

  @Test
  void stepsByKeyboard() throws Exception {
    open(Traces.small());
    assertThat(texts("#rule, #position")).containsExactly("subSelf", "firing 1 of 5");
    assertThat(texts("#notice")).isEmpty();

    browser.press("ArrowRight", "j");
    assertThat(texts("#rule, #position")).containsExactly("negTwice", "firing 3 of 5");
    browser.press("End", "ArrowRight", "ArrowLeft");
    assertThat(String.join(" at ", texts("#rule, #source")))
        .matches("foldAdd at Rules\\.java:\\d+ · after the children");
    browser.press("Home", "k");
    assertThat(texts("#position")).containsExactly("firing 1 of 5");
  }

  @Test
  void drawsTheWholeGraphAndMarksWhatChanged() throws Exception {
    open(Traces.small());
    browser.press("End", "ArrowLeft");
    browser.screenshot(folder.resolve("screenshot.png"));

    // The first three firings have made the left operand x.
    assertThat(texts("#before .operation"))
        .containsExactly("Mul", "Var", "Add", "Var", "Add", "Const", "Const");
    assertThat(texts("#before .changed text")).containsExactly("Add", "Const", "1", "Const", "-1");
    assertThat(texts("#before .focus text")).containsExactly("Add");
    assertThat(texts("#after .operation")).containsExactly("Mul", "Var", "Add", "Var", "Const");
    assertThat(texts("#after .changed text")).containsExactly("Const", "0");
    browser.press("End");
    assertThat(texts("#after .focus text")).containsExactly("Var", "\"y\"");
  }

  @Test
  void filtersByRule() throws Exception {
    open(Traces.small());

    browser.press("/", "ArrowDown", "Enter", "ArrowRight");
    assertThat(texts("#steps div")).containsExactly("2addZero", "5addZero");
    assertThat(texts("#position")).containsExactly("firing 5 of 5");
    browser.evaluate("document.querySelector(`#rows tr:last-child`).click()");
    assertThat(texts("#rule")).containsExactly("positiveDivisor never fired");
    browser.press("ArrowRight", "Escape");
    assertThat(texts("#steps div")).hasSize(5);
  }

  @Test
  void showsTheStatistics() throws Exception {
    open(Traces.small());

    assertThat(texts("#rows tr:first-child td").subList(0, 4))
        .containsExactly("addZero", "Rules.java:15", "2", "2")
        .inOrder();
    assertThat(texts("#rows tr.idle")).hasSize(RulesMatcher.INSTANCE.rules().size() - 4);
    browser.press("s");
    assertThat(texts("#statistics")).isEmpty();
  }

  @Test
  void textStaysText() throws Exception {
    open(Traces.hostile());

    assertThat(texts("#after-text")).containsExactly("Var(\"" + Traces.HOSTILE + "\")");
    assertThat(browser.evaluate("document.querySelector(`#after title`).textContent"))
        .contains(Traces.HOSTILE);
    assertThat(browser.evaluate("document.title + document.images.length"))
        .isEqualTo("Regraft trace0");
  }

  @Test
  void saysHowManyFiringsItKept() throws Exception {
    open(Traces.huge());
    browser.press("End");

    assertThat(texts("#notice").get(0)).startsWith("Showing the first 2,000 of 200,000 firings.");
    assertThat(texts("#position")).containsExactly("firing 2,000 of 200,000");
    assertThat(texts("#before .operation")).hasSize(60);
    assertThat(texts("#before .changed text")).containsExactly("Neg", "Neg");
  }

  @Test
  void saysWhenNothingFired() throws Exception {
    open(Traces.withoutFirings());
    browser.press("ArrowRight");

    assertThat(texts("#rule")).containsExactly("No rule fired");
  }
}
