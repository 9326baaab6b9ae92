import { useState } from 'react';
import { useWrite } from '../api/queries.ts';
import { Field } from '../components/field.tsx';
import { toast } from '../components/toast.tsx';
import { WriteDialog } from '../editing/write-dialog.tsx';

export function TaskDialog({ repo, onClose }: { repo: string; onClose: () => void }) {
  const addition = useWrite('addRecord');
  const [title, setTitle] = useState('');
  const [content, setContent] = useState('');
  const [priority, setPriority] = useState('');
  const [assignee, setAssignee] = useState('');
  const [due, setDue] = useState('');
  const fields = {
    ...(priority && { priority: Number(priority) }),
    ...(assignee.trim() && { assignee: assignee.trim() }),
    ...(due && { due }),
  };
  return (
    <WriteDialog
      title={`Add a task to ${repo}`}
      verb="Add"
      ready={title.trim() !== ''}
      write={addition}
      onClose={onClose}
      onWrite={(signature) =>
        addition.mutate(
          { type: 'task', repo, title, content: content || undefined, fields, ...signature },
          {
            onSuccess({ similar: [similar], warnings }) {
              const alike = similar ? [`It is much like “${similar.title}”.`] : [];
              toast(['Task added.', ...alike, ...warnings].join(' '));
              onClose();
            },
          },
        )
      }
    >
      <Field label="Title" maxLength={300} value={title} onValue={setTitle} />
      <label className="field">
        <span>Details</span>
        <textarea rows={3} value={content} onChange={(event) => setContent(event.target.value)} />
      </label>
      <div className="task-fields">
        <Field
          label="Priority"
          type="number"
          min={1}
          max={5}
          placeholder="1 is highest"
          value={priority}
          onValue={setPriority}
        />
        <Field label="Assignee" value={assignee} onValue={setAssignee} />
        <Field label="Due" type="date" value={due} onValue={setDue} />
      </div>
    </WriteDialog>
  );
}
