import type { JSX } from 'preact';
import { type RulesetId, rulesetNamed } from '../../index.ts';
import { chooseRules, rules } from '../state/store.ts';

/** Says what the ruleset lacks, and offers those that have it. */
export function Offer({
  subject,
  rulesets,
}: {
  subject: string;
  rulesets: readonly RulesetId[];
}): JSX.Element {
  return (
    <>
      <p class="lead">
        This is about {subject}, which Spellwright does not model for {rulesetNamed(rules.value).title}.
      </p>
      <div class="row">
        {rulesets.map((id) => (
          <button
            key={id}
            type="button"
            class={rulesets.length === 1 ? 'primary' : ''}
            onClick={() => chooseRules(id)}
          >
            Use {rulesetNamed(id).title}
          </button>
        ))}
      </div>
    </>
  );
}
