import './code.css';
import { LIMITS } from '@wiki/core/api';
import { FolderGit2, SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Field } from '../components/field.tsx';
import { Empty, Loaded, Loading } from '../components/states.tsx';
import { Prose } from '../markdown/markdown.tsx';
import { useRendered } from '../markdown/use-rendered.ts';
import { RepositoryPicker, useRepository } from '../memory/repository-picker.tsx';
import { navigate, useAnchor, useParameters } from '../shell/location.ts';
import { Heading, Screen } from '../shell/screen.tsx';
import { codeUrl, Refusal, type Sections, useSections, useText } from './local-wiki.ts';
import { relinker } from './relink.ts';
import { SectionList } from './section-list.tsx';

const foundNothing = (error: Error | null): error is Refusal =>
  error instanceof Refusal && error.code === 'NO_CONTENT';

export default function CodeScreen() {
  const { query, names, repo } = useRepository();
  const { section, q } = useParameters();
  return (
    <Screen
      title={repo ? `${q || section || 'Overview'} · ${repo}` : 'Repositories'}
      width="wide"
      actions={repo && <RepositoryPicker names={names} repo={repo} />}
    >
      {repo ? (
        <RepositoryWiki key={repo} repo={repo} />
      ) : (
        <Loaded query={query}>
          {() =>
            query.hasNextPage ? (
              <Loading />
            ) : (
              <Empty icon={FolderGit2} title="No repository is registered" level={1}>
                <p>
                  Run <code>wiki repo add</code> in a checkout on this wiki's machine. Its modules,
                  documents and imports can then be read here, and nothing leaves that machine.
                </p>
              </Empty>
            )
          }
        </Loaded>
      )}
    </Screen>
  );
}

function RepositoryWiki({ repo }: { repo: string }) {
  const parameters = useParameters();
  const [section, question] = [parameters.section?.trim() || 'Overview', parameters.q?.trim()];
  const query = useSections(repo);
  if (foundNothing(query.error)) {
    return (
      <Empty icon={FolderGit2} title={`There is no code to read for ${repo}`} level={1}>
        <p>{query.error.message}</p>
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(sections) => (
        <>
          <Ask repo={repo} asked={question ?? ''} />
          <div className="reading">
            <article>
              {question && <Heading title={question} />}
              <Text
                key={question || section}
                repo={repo}
                section={question ? '' : section}
                question={question}
                sections={sections}
              />
            </article>
            <SectionList repo={repo} sections={sections} current={question ? undefined : section} />
          </div>
        </>
      )}
    </Loaded>
  );
}

function Ask({ repo, asked }: { repo: string; asked: string }) {
  // What was typed gives way when the URL's question changes, as on going back.
  const [draft, setDraft] = useState({ over: asked, text: asked });
  const text = draft.over === asked ? draft.text : asked;
  return (
    <search>
      <form
        className="ask"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) navigate(codeUrl(repo, { q: text.trim() }));
        }}
      >
        <Field
          label={`Ask about ${repo}`}
          type="search"
          placeholder="A question, a symbol or a file"
          maxLength={LIMITS.queryCharacters}
          value={text}
          onValue={(next) => setDraft({ over: asked, text: next })}
        />
        <button type="submit" className="button">
          Ask
        </button>
      </form>
    </search>
  );
}

interface Place {
  repo: string;
  section: string;
  sections: Sections;
}

function Text({ question, ...place }: Place & { question: string | undefined }) {
  const query = useText(place.repo, place.section, question);
  if (!foundNothing(query.error))
    return <Loaded query={query}>{(content) => <Linked content={content} {...place} />}</Loaded>;
  return question ? (
    <Empty icon={SearchX} title="No tracked file has those words">
      <p>Try the names that the code would use.</p>
    </Empty>
  ) : (
    <Empty icon={SearchX} title={`There is no section ${place.section}`} level={1}>
      <p>Only the documents and source files that git tracks have one.</p>
    </Empty>
  );
}

function Linked({ content, repo, section, sections }: Place & { content: string }) {
  const relink = useMemo(() => relinker(repo, section, sections), [repo, section, sections]);
  const anchor = useAnchor();
  return (
    <Loaded query={useRendered({ content })}>
      {({ chunks }) => <Prose chunks={chunks} path="" anchor={anchor} relink={relink} />}
    </Loaded>
  );
}
