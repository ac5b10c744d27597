// ESLint has one job here: to refuse CSS, JavaScript and HTML that a supported browser lacks. Biome does the rest.
import css from "@eslint/css";
import htmlParser from "@html-eslint/parser";
import { featuresOf, lacking, mdn, missingByName } from "./tests/compatibility/support.js";

/** A browser that lacks one of these ignores it, and the page is none the worse. */
const HARMLESS = [
  ...[
    "text-wrap",
    "text-size-adjust",
    "forced-color-adjust",
    "-webkit-tap-highlight-color",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "cursor",
  ],
  ...["autocapitalize", "autofocus", "closedby"],
  "user-select", // Written with its -webkit- twin.
  ...["-webkit-progress-bar", "-webkit-progress-value", "-moz-progress-bar"], // Twins, a rule each.
];
/** Members of our own objects that share a name with something new. */
const OUR_OWN = ["hand", "side", "take"];
/** These are tested for where they are used. */
const OPTIONAL = [
  "share",
  "userActivation",
  "Notification",
  "requestPermission",
  "showNotification",
  "getNotifications",
];

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;
const interfaces = featuresOf({ ...mdn.api, ...builtins });
const usable = interfaces.filter(([, feature]) => !lacking(feature).length);
const isStatic = (feature) => !/prototype/.test(feature.__compat.spec_url);

/** Turn [name, feature] pairs into the options of a `no-restricted-…` rule, given how to spot a name. */
function refuse(features, spot) {
  return features
    .filter(([name, feature]) => lacking(feature).length && ![...HARMLESS, ...OPTIONAL].includes(name))
    .map(([name, feature]) => ({
      ...spot(name),
      message: `${name} is missing from ${lacking(feature).join(", ")}.`,
    }));
}

const refuseSyntax = (features, selectorOf) => refuse(features, (name) => ({ selector: selectorOf(name) }));
const refuseOne = (name, feature, selector) => refuseSyntax([[name, feature]], () => selector);
const inText = (pattern) => `:matches(Literal[value=/${pattern}/], TemplateElement[value.raw=/${pattern}/])`;

const selectors = featuresOf(mdn.css.selectors);
const types = [mdn.css.types, ...Object.values(mdn.css.types)];
const functions = missingByName(types).filter(([, { __compat }]) => /\(\)/.test(__compat.description));
const styles = [
  ...refuseSyntax(featuresOf(mdn.css.properties), (name) => `Declaration[property="${name}"]`),
  ...featuresOf(mdn.css.properties)
    .filter(([property, feature]) => !lacking(feature).length && !HARMLESS.includes(property))
    .flatMap(([property, values]) =>
      refuseSyntax(
        featuresOf(values),
        (name) => `Declaration[property="${property}"] Identifier[name="${name}"]`,
      ),
    ),
  // The value of a custom property is left unparsed.
  ...refuseSyntax(functions, (name) => `Function[name="${name}"], Raw[value=/(?<![\\w-])${name}\\(/]`),
  ...refuseSyntax(featuresOf(mdn.css.types.length), (name) => `Dimension[unit="${name}"]`),
  ...refuseSyntax(
    selectors,
    (name) => `:matches(PseudoClassSelector, PseudoElementSelector)[name="${name}"]`,
  ),
  ...refuseSyntax(featuresOf(mdn.css["at-rules"]), (name) => `Atrule[name="${name}"]`),
  ...refuseSyntax(featuresOf(mdn.css["at-rules"].media), (name) => `Feature[name="${name}"]`),
  ...refuseOne("nesting", mdn.css.selectors.nesting, "Rule Rule, Rule Atrule, NestingSelector"),
  ...refuseOne("range syntax", mdn.css["at-rules"].media.range_syntax, "FeatureRange[kind=media]"),
  ...refuseOne(
    "alternative text",
    mdn.css.properties.content.alt_text,
    "Declaration[property=content] Operator[value='/']",
  ),
];

// ESLint knows no types, so a member is refused by name, unless something older has a member of that name.
const members = missingByName(usable.map(([, feature]) => feature)).filter(
  ([name]) => !OUR_OWN.includes(name),
);
const statics = usable.flatMap(([object, feature]) =>
  refuse(
    featuresOf(feature).filter(([name, member]) =>
      object in builtins ? isStatic(member) : /_static$/.test(name),
    ),
    (name) => ({ object, property: name.replace(/_static$/, "") }),
  ),
);
const scripts = [
  // As in Object.assign(node, { ariaLabel }).
  ...refuseSyntax(
    missingByName([mdn.api.Element, mdn.api.HTMLElement]),
    (name) => `CallExpression[callee.property.name=assign] Property[key.name="${name}"]`,
  ),
  ...refuseSyntax(selectors, (name) => inText(`:${name}(?![\\w-])`)),
  ...refuseOne(
    "lookbehind",
    patterns.lookbehind_assertion,
    `Literal[regex.pattern=/\\(\\?<[=!]/], ${inText("\\(\\?<[=!]")}`,
  ),
  ...refuseOne("static {}", classes.static.initialization_blocks, "StaticBlock"),
];

const attributes = missingByName([mdn.html.global_attributes, ...Object.values(mdn.html.elements)]);
const markup = [
  ...refuseSyntax(featuresOf(mdn.html.elements), (name) => `Tag[name="${name}"]`),
  ...refuseSyntax(attributes, (name) => `AttributeKey[value="${name}"]`),
];

const globals = [...interfaces, ...featuresOf(mdn.api.Window)];

export default [
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "no-restricted-syntax": ["error", ...styles] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": ["error", ...refuse(globals, (name) => ({ name }))],
      "no-restricted-properties": ["error", ...statics, ...refuse(members, (property) => ({ property }))],
      "no-restricted-syntax": ["error", ...scripts],
    },
  },
  {
    files: ["**/*.html"],
    languageOptions: { parser: htmlParser },
    rules: { "no-restricted-syntax": ["error", ...markup] },
  },
];
