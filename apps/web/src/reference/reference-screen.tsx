import './reference.css';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Loaded } from '../components/states.tsx';
import { Heading, Screen } from '../shell/screen.tsx';
import {
  type Endpoint,
  OPENAPI_URL,
  type OpenApi,
  objectsIn,
  type Schema,
  schemaOf,
  typeName,
} from './openapi.ts';

const DEEPEST = 4;

async function loadDocument(): Promise<OpenApi> {
  const response = await fetch(OPENAPI_URL);
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  return response.json();
}

export default function ReferenceScreen() {
  const query = useQuery({ queryKey: ['openapi'], queryFn: loadDocument, meta: { local: true } });
  return (
    <Screen title="API reference" width="wide">
      <Heading title="API reference">
        <span>
          Generated from <a href={OPENAPI_URL}>openapi.json</a>, which comes from the schemas that
          check each request.
        </span>
      </Heading>
      <Loaded query={query}>
        {(api) => (
          <div className="endpoints">
            {Object.entries(api.paths).flatMap(([path, methods]) =>
              Object.entries(methods).map(([method, endpoint]) => (
                <Route
                  key={method + path}
                  api={api}
                  method={method}
                  path={(api.servers?.[0]?.url ?? '') + path}
                  endpoint={endpoint}
                />
              )),
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

const METHOD_TONES: Partial<Record<string, string>> = {
  get: 'info',
  post: 'success',
  delete: 'danger',
};

function Route({
  api,
  method,
  path,
  endpoint,
}: {
  api: OpenApi;
  method: string;
  path: string;
  endpoint: Endpoint;
}) {
  const [open, setOpen] = useState(false);
  const { parameters = [], requestBody, responses = {} } = endpoint;
  const parts: [string, Schema | undefined][] = [
    [
      'Parameters',
      {
        properties: Object.fromEntries(
          parameters.map(({ name, description, schema }) => [name, { description, ...schema }]),
        ),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      },
    ],
    ['Request body', schemaOf(requestBody)],
    ...Object.entries(responses).map(([status, body]): [string, Schema | undefined] => [
      status === 'default' ? 'Errors' : `Response ${status}`,
      schemaOf(body),
    ]),
  ];
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className={`badge ${METHOD_TONES[method] ?? 'warning'}`}>{method.toUpperCase()}</span>
        <code>{path}</code>
        <span className="muted">{endpoint.summary}</span>
      </summary>
      {open && (
        <div className="stack">
          {endpoint.description && <p>{endpoint.description}</p>}
          {parts.map(
            ([title, schema]) =>
              schema &&
              objectsIn(api, schema).some(
                ({ properties = {} }) => Object.keys(properties).length > 0,
              ) && (
                <section key={title}>
                  <h2 className="label">{title}</h2>
                  <Members api={api} schema={schema} depth={1} />
                </section>
              ),
          )}
        </div>
      )}
    </details>
  );
}

function Members({ api, schema, depth }: { api: OpenApi; schema: Schema; depth: number }) {
  return objectsIn(api, schema).map(({ properties = {}, required = [] }, index) => (
    <ul key={index} className="members">
      {Object.entries(properties).map(([name, member]) => (
        <li key={name}>
          <code>
            {name}
            {(!required.includes(name) || member.default !== undefined) && '?'}
          </code>
          <span>
            <code className="muted">
              {typeName(api, member)}
              {member.default !== undefined && ` = ${JSON.stringify(member.default)}`}
            </code>{' '}
            {member.description}
          </span>
          {depth < DEEPEST && <Members api={api} schema={member} depth={depth + 1} />}
        </li>
      ))}
    </ul>
  ));
}
